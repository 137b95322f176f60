serpentine_tests(sound_tests
    TESTS sound_player_test
    LINKS app_sound)

add_executable(sound_maker sound_maker.cpp)
target_link_libraries(sound_maker PUBLIC app_sound Qt6::Test)
serpentine_use_qt(sound_maker Core)
target_compile_definitions(sound_maker PRIVATE SDL_MAIN_HANDLED)
target_compile_definitions(sound_tests PRIVATE SOUND_MAKER="$<TARGET_FILE:sound_maker>")
add_dependencies(sound_tests sound_maker)
