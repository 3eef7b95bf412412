-- A section of INFO, or nothing if the user may not ask. That is no outage, so it must be no error.
local section = redis.pcall('INFO', ARGV[1])
return type(section) == 'string' and section or ''
