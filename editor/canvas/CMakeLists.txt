serpentine_library(editor_canvas QT Widgets
    SOURCES arena_art.cpp board_geometry.cpp board_picture.cpp flat_style.cpp gem_art.cpp
            snake_art.cpp theme.cpp
    LINKS core_base)
