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

serpentine_library(app_platform QT Widgets
    SOURCES seed_source.cpp single_instance.cpp window_fit.cpp
    LINKS core_base resources_writing)
target_link_libraries(app_platform PRIVATE Qt6::Network)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(app_platform PRIVATE desktop_scheme.cpp)
    target_link_libraries(app_platform PUBLIC Qt6::DBus)
endif()
