-- Replaces the uptime, provided that it is still `before`. It is empty before the first time.
local key, before, after, ttl = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if (redis.call('GET', key) or '') ~= before then
  return 0
end
-- A full server refuses SET only as a script's first write.
redis.call('DEL', key)
redis.call('SET', key, after, 'PX', ttl)
return 1
