#include "tests/support/suite.h"

#include <QFileInfo>

#include <iostream>
#include <map>
#include <string>

namespace serpentine::suite {
namespace {

std::map<std::string, Run>& tests() {
    static std::map<std::string, Run> known;
    return known;
}

} // namespace

bool add(const char* file, Run run) {
    return tests().emplace(QFileInfo(file).baseName().toStdString(), run).second;
}

} // namespace serpentine::suite

int main(int argc, char* argv[]) {
    const auto& tests = serpentine::suite::tests();
    if (const auto test = tests.find(argc > 1 ? argv[1] : ""); test != tests.end()) {
        argv[1] = argv[0];
        return test->second(argc - 1, argv + 1);
    }
    std::cerr << "Usage: " << argv[0] << " TEST [QT TEST ARGUMENTS]\n";
    for (const auto& [name, run] : tests)
        std::cerr << "  " << name << '\n';
    return 2;
}
