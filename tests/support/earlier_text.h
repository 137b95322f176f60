#pragma once

#include <QRegularExpression>

#include <string>

namespace serpentine {

/// Today's text as an earlier build wrote it in `version`, for comparing with a stored sample.
inline std::string asEarlierText(const std::string& text, int version) {
    return QString::fromStdString(text)
        .replace(QRegularExpression(R"((serpentine: \w+) \d+)"),
                 R"(\1 )" + QString::number(version))
        .replace(QRegularExpression(R"(rules-version: 2\n(rules: \w+\n))"), "\\1combos: yes\n")
        .remove(QRegularExpression(R"((?<=\n)(size|rules-version): \w+\n)"))
        .toStdString();
}

} // namespace serpentine
