serpentine_library(core_net
    SOURCES catching_up.cpp forecast.cpp guest.cpp guest_match.cpp host.cpp host_clock.cpp
            host_door.cpp hosted_match.cpp match_summary.cpp turn_outbox.cpp venue.cpp wire.cpp
    LINKS core_session)
