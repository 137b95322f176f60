# Compiler settings, and the one way to declare a library.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${SERPENTINE_WERROR}>:/WX>)
else()
    # One code model for libraries and programs, so that both can share a precompiled header.
    add_compile_options(-fPIC -fvisibility=hidden -fvisibility-inlines-hidden
        -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${SERPENTINE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these falsely inside std::string and std::optional (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(SERPENTINE_SANITIZE)
    add_compile_options(-fsanitize=${SERPENTINE_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SERPENTINE_SANITIZE})
endif()

# Not whole modules: GCC instantiates a precompiled header's templates again in every file.
set(common_Core <QCoreApplication> <QDateTime> <QHash> <QLocale> <QVariant> <algorithm> <chrono>
    <deque> <map> <memory> <optional> <span> <variant>)
set(common_Widgets ${common_Core} <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPainterPath>
    <QPushButton> <QSettings> <QTimer>)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(module Core Widgets)
    add_library(precompiled_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${module} PRIVATE Qt6::${module})
    target_precompile_headers(precompiled_${module} PRIVATE ${common_${module}})
endforeach()

# Gives a target one Qt module (Core or Widgets), with moc and that module's precompiled header.
# Its files are compiled in batches, so two of them must not use one name for different things.
function(serpentine_use_qt target module)
    target_link_libraries(${target} PUBLIC Qt6::${module})
    target_precompile_headers(${target} REUSE_FROM precompiled_${module})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        UNITY_BUILD ${SERPENTINE_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# serpentine_library(name [QT Core|Widgets] SOURCES ... [LINKS ...])
# A library sees only the Qt modules that it names: without QT, a Qt include does not compile.
function(serpentine_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(arg_QT)
        serpentine_use_qt(${name} ${arg_QT})
    endif()
endfunction()
