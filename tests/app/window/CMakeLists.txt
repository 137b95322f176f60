serpentine_tests(window_tests WIDGETS
    TESTS accessibility_test gems_window_test monkey_test replay_window_test shell_window_test
          snake_window_test
    LINKS test_window)
# The longest test starts first.
set_tests_properties(monkey_test PROPERTIES COST 1000)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME desktop_smoke_test
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24" dbus-run-session
                bash ${CMAKE_CURRENT_SOURCE_DIR}/desktop_smoke_test.sh ${PROJECT_BINARY_DIR}/bin)
    set_tests_properties(desktop_smoke_test PROPERTIES TIMEOUT 180
        ENVIRONMENT_MODIFICATION "${neutral_desktop}")
endif()
