#include "resources/sharing/message_lines.h"

namespace serpentine {
namespace {

/// Far more lines than any header or picture has, even if it is double-spaced.
constexpr qsizetype mostLines = 300'000;

QStringView withoutTicks(QStringView line) {
    const bool isMarked =
        line.size() > 2 && line.front() == u'`' && line.back() == u'`' && line.count(u'`') == 2;
    return isMarked ? line.sliced(1, line.size() - 2) : line;
}

} // namespace

Result<QStringList> messageLines(QString message) {
    static const auto lineEnd =
        pattern(R"(\r\n?|(<br ?/?>|</div>|</p>)\n?|[\x{85}\x{2028}\x{2029}])");
    static const auto invisible = pattern(R"([^\P{Cf}\x{200d}])");
    static const auto space = pattern(R"([^\P{Zs} ])");
    QStringList lines;
    for (const QStringView line :
         message.replace(lineEnd, "\n").remove(invisible).replace(space, " ").tokenize(u'\n')) {
        if (lines.size() == mostLines)
            return Fault{FaultCode::TooMany, 0, {"lines", std::to_string(mostLines)}};
        lines << withoutTicks(line.trimmed()).toString();
    }
    return lines;
}

bool hasFreeText(const QString& line) {
    static const auto key = pattern(R"(\b(title|author|note|closing) *:)");
    return line.contains(key);
}

QRegularExpression pattern(const char* text) {
    return QRegularExpression(QString::fromUtf8(text), QRegularExpression::CaseInsensitiveOption);
}

} // namespace serpentine
