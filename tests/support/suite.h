#pragma once

#include <QTest>

/// The tests of a folder are one program, because compiling and linking each alone takes longer
/// than running them all.
namespace serpentine::suite {

/// Sanitizers look for faults, which the first few games show as well as hundreds.
inline constexpr bool isSanitized = SANITIZED;

using Run = int (*)(int argc, char** argv);

/// Makes a test known by the name of its file.
bool add(const char* file, Run run);

template <typename Test>
int run(int argc, char** argv) {
#ifdef QT_WIDGETS_LIB
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
#else
    const QCoreApplication application(argc, argv);
#endif
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace serpentine::suite

/// In place of QTEST_MAIN.
#define SERPENTINE_TEST(Test)                                                                      \
    const bool added##Test = serpentine::suite::add(__FILE__, serpentine::suite::run<Test>);
