find_package(SDL2 REQUIRED CONFIG)
find_package(Threads REQUIRED)

serpentine_library(app_sound QT Core
    SOURCES audio_device.cpp effect.cpp mixer.cpp sound_player.cpp
    LINKS core_base Threads::Threads)

# SDL is loaded for the first sound rather than linked, so a package has to name it itself.
target_include_directories(app_sound SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
if(WIN32)
    set(sdl_library SDL2)
elseif(APPLE)
    set(sdl_library $<TARGET_FILE:SDL2::SDL2>)
else()
    set(sdl_library libSDL2-2.0.so.0)
endif()
target_compile_definitions(app_sound PUBLIC SDL_LIBRARY_NAME="${sdl_library}")
