-- Does all that a change does, to keys that do not exist, so that an ACL refuses it if it would a move.
-- The two keys lie in different slots, so that any node of a cluster refuses it too.
redis.call('GET', KEYS[1])
redis.call('PEXPIRE', KEYS[1], 1)
redis.call('SET', KEYS[1], '', 'XX', 'KEEPTTL')
redis.call('DEL', unpack(KEYS))
return 1
