serpentine_library(resources_sound QT Core
    SOURCES mixer.cpp music.cpp music_player.cpp sound_effect.cpp voice.cpp
    LINKS core_base)
