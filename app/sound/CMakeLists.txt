serpentine_library(app_sound QT Core
    SOURCES audio_device.cpp band.cpp mixer.cpp music.cpp sound_effect.cpp sound_player.cpp
            voice.cpp
    LINKS app_sdl core_base resources_jobs)
