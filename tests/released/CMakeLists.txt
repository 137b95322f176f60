serpentine_tests(release_tests WIDGETS
    TESTS former_campaign_test release_1_test release_2_test
    LINKS test_window)
add_dependencies(release_tests serpentine-cli)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(doomed_store doomed_store.cpp)
    target_link_libraries(doomed_store PUBLIC app_data)
    serpentine_use_qt(doomed_store Core)
    set_target_properties(doomed_store PROPERTIES ENABLE_EXPORTS ON)

    serpentine_tests(migration_tests TESTS interruption_test migration_test LINKS app_data)
    add_dependencies(migration_tests doomed_store serpentine-cli)
    target_compile_definitions(migration_tests PRIVATE
        DOOMED_STORE="$<TARGET_FILE:doomed_store>")
endif()
