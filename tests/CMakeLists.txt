find_package(Qt6 REQUIRED COMPONENTS Test)

# Its other definitions, for QFINDTESTDATA, differ by folder and would spoil a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where Wine shows the host's files.
endif()
add_compile_definitions(SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    PROGRAM_DIR="${drive}${PROJECT_BINARY_DIR}/bin")
if(SERPENTINE_SANITIZE)
    add_compile_definitions(SANITIZED=true)
else()
    add_compile_definitions(SANITIZED=false)
endif()

# Through these, a desktop's theme, scale or input method would reach into the tests.
set(neutral_desktop DESKTOP_SESSION XDG_CURRENT_DESKTOP QT_FONT_DPI QT_IM_MODULE QT_LOGGING_RULES
    QT_QPA_PLATFORMTHEME QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS QT_STYLE_OVERRIDE)
list(TRANSFORM neutral_desktop APPEND =unset:)
set(test_environment QT_QPA_PLATFORM=offscreen QT_FORCE_STDERR_LOGGING=1 SDL_AUDIODRIVER=dummy
    LANGUAGE=en LC_ALL=C.UTF-8)

# Tests spend their time in the libraries, so optimising them would cost more than it saves.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(MINGW)
    # A batch with nothing inlined has more sections than a plain Windows object file holds.
    list(APPEND unoptimised -Wa,-mbig-obj)
endif()
foreach(module Core Widgets)
    add_library(precompiled_test_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_test_${module} PRIVATE Qt6::${module} Qt6::Test)
    target_precompile_headers(precompiled_test_${module} PRIVATE ${common_${module}} <QTest>)
    target_compile_options(precompiled_test_${module} PRIVATE ${unoptimised})
    add_dependencies(precompiled precompiled_test_${module})
endforeach()

add_custom_target(test_mocs)
# Here moc reads no headers, so it has to be told the system, or it would list the wrong tests.
set(moc_system $<$<PLATFORM_ID:Windows>:-DQ_OS_WIN> $<$<BOOL:${UNIX}>:-DQ_OS_UNIX>
    $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX> $<$<PLATFORM_ID:Darwin>:-DQ_OS_MACOS>)

# serpentine_tests(program [WIDGETS] TESTS path... [LINKS ...]) builds each path.cpp into one
# program, and has CTest run them one by one.
function(serpentine_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "TESTS;LINKS")
    if(arg_WIDGETS)
        set(module Widgets)
    else()
        set(module Core)
    endif()
    add_executable(${program})
    target_link_libraries(${program} PUBLIC Qt6::${module} test_suite ${arg_LINKS})
    target_precompile_headers(${program} REUSE_FROM precompiled_test_${module})
    target_compile_options(${program} PRIVATE ${unoptimised})
    target_include_directories(${program} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    serpentine_compile_in_batches(${program})

    foreach(path ${arg_TESTS})
        cmake_path(GET path FILENAME name)
        target_sources(${program} PRIVATE ${path}.cpp)
        # AUTOMOC would read all of a test's headers, which takes a hundred times as long.
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        list(APPEND mocs ${moc})
        add_custom_command(OUTPUT ${moc} DEPENDS ${path}.cpp
            COMMAND Qt6::moc -i ${moc_system} ${CMAKE_CURRENT_SOURCE_DIR}/${path}.cpp -o ${moc}
            COMMAND_EXPAND_LISTS VERBATIM)

        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT_MODIFICATION "${neutral_desktop}"
            ENVIRONMENT "${test_environment}")
    endforeach()
    add_custom_target(${program}_mocs DEPENDS ${mocs})
    add_dependencies(${program} ${program}_mocs)
    add_dependencies(test_mocs ${program}_mocs)
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(project)
add_subdirectory(released)
add_subdirectory(screenshots)
if(NOT CMAKE_CROSSCOMPILING) # It runs the host's lupdate.
    add_subdirectory(translations)
endif()

if(SERPENTINE_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(SERPENTINE_FUZZERS)
    add_subdirectory(fuzz)
endif()
