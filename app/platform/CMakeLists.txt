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

if(WIN32)
    target_sources(app_platform PRIVATE screen_saver_windows.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(screen_saver_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
    target_sources(app_platform PRIVATE screen_saver_macos.cpp)
    target_link_libraries(app_platform PRIVATE "-framework CoreFoundation" "-framework IOKit")
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
    target_sources(app_platform PRIVATE desktop_scheme.cpp screen_saver_freedesktop.cpp)
    target_link_libraries(app_platform PUBLIC Qt6::DBus PRIVATE PkgConfig::xcb)
endif()
