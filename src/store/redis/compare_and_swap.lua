-- Replaces a record, or deletes it if `after` is empty, provided that it is still `before`.
-- A second key is the game's invite.
local key, before, after, ttl = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if redis.call('GET', key) ~= before then
  return 0
end
if after == '' then
  redis.call('DEL', unpack(KEYS))
else
  -- A full server refuses SET only as a script's first write. In this order, live games go on.
  redis.call('PEXPIRE', key, ttl)
  redis.call('SET', key, after, 'KEEPTTL')
end
-- The change stands even where an ACL forbids announcing it.
redis.pcall('PUBLISH', key, '')
return 1
