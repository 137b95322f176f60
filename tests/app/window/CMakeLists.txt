foreach(topic accessibility gems_window monkey replay_window shell_window snake_window)
    serpentine_test(${topic}_test WIDGETS LINKS test_window)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME desktop_smoke_test
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24" dbus-run-session
                bash ${CMAKE_CURRENT_SOURCE_DIR}/desktop_smoke_test.sh ${PROJECT_BINARY_DIR}/bin)
    set_tests_properties(desktop_smoke_test PROPERTIES TIMEOUT 180
        ENVIRONMENT_MODIFICATION "${neutral_desktop}")
endif()
