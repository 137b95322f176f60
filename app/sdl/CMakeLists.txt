serpentine_library(app_sdl QT Core SOURCES sdl.cpp)

# SDL is loaded on first use rather than linked, so a package has to name it itself.
target_include_directories(app_sdl SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
if(WIN32)
    set(sdl_library SDL2)
elseif(APPLE)
    set(sdl_library @rpath/libSDL2-2.0.0.dylib)
else()
    set(sdl_library libSDL2-2.0.so.0)
endif()
set_source_files_properties(sdl.cpp PROPERTIES
    COMPILE_DEFINITIONS SDL_LIBRARY_NAME="${sdl_library}")
