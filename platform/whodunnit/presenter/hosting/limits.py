"""What a host takes on at most. All are far above a school's use."""

TABLES = 500
STREAMS = 4000
# Spectators have a share of their own, so that they can never keep a player out.
SPECTATORS = 1500
SPECTATORS_AT_A_TABLE = 200
STREAMS_OF_A_SEAT = 20
DEVICES_OF_A_SEAT = 20
REQUESTS_FOR_SEATS = 20
ANNOUNCEMENTS = 1000
# Of a request's head, and of its body.
BODY_SIZE = 64_000
SECONDS_TO_SEND = 15
WRONG_CODES_A_MINUTE = 30
