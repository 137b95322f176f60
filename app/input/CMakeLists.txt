serpentine_library(app_input QT Widgets
    SOURCES game_pads.cpp key.cpp key_bindings.cpp keyboard.cpp pad.cpp
    LINKS app_sdl core_base)

if(UNIX AND NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(xkb REQUIRED IMPORTED_TARGET xkbcommon-x11)
    target_sources(app_input PRIVATE desktop_layout_x11.cpp)
    target_link_libraries(app_input PRIVATE PkgConfig::xkb)
else()
    target_sources(app_input PRIVATE desktop_layout_none.cpp)
endif()
