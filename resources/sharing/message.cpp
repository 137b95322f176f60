#include "resources/sharing/message.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "resources/sharing/board_code.h"
#include "resources/sharing/picture_end.h"

#include <QRegularExpression>

namespace serpentine {
namespace {

using Lines = QStringList;

/// More would take long to try, and would be refused as too many anyway.
constexpr std::size_t mostFinds = 8;
/// No mail program breaks lines that are shorter.
constexpr qsizetype narrowestColumn = 56;
/// Far above any header or picture, with an empty line after each of its own.
constexpr qsizetype mostLines = 300'000;

QRegularExpression pattern(const char* text) {
    return QRegularExpression(QString::fromUtf8(text), QRegularExpression::CaseInsensitiveOption);
}

/// Without what cannot be seen, bar the joiner that an emoji in a title needs.
Lines linesOf(QString message) {
    static const auto lineEnd = pattern(R"(\r\n?|<br ?/?>\n?|[\x{85}\x{2028}\x{2029}])");
    static const auto invisible = pattern(R"([^\P{Cf}\x{200d}])");
    static const auto space = pattern(R"([^\P{Zs} ])");
    Lines lines;
    for (const QStringView line :
         message.replace(lineEnd, "\n").remove(invisible).replace(space, " ").tokenize(u'\n'))
        if (lines.size() < mostLines)
            lines << line.trimmed().toString();
    return lines;
}

/// Without the quoting or the speaker's name that `prefix` shows. Spaces and times may differ.
QString withoutPrefix(const QString& line, QStringView prefix) {
    qsizetype at = 0;
    for (const QChar wanted : prefix) {
        if (wanted.isSpace())
            continue;
        while (at < line.size() && line[at].isSpace())
            ++at;
        if (at == line.size())
            return {};
        if (line[at] != wanted && !(line[at].isDigit() && wanted.isDigit()))
            return line;
        ++at;
    }
    return line.sliced(at).trimmed();
}

/// Undoes escapes and typography.
QString plainRow(QString row) {
    static const QList<std::pair<QString, QString>> disguises{
        {"\\", ""},     {"&nbsp;", " "}, {"&gt;", ">"}, {"&lt;", "<"},
        {"&amp;", "&"}, {"…", "..."},    {"—", "--"},   {"–", "-"}};
    for (const auto& [disguise, plain] : disguises)
        row.replace(disguise, plain);
    return row.trimmed();
}

Result<BoardOrPack> parsed(const Lines& lines, qsizetype firstLine) {
    return parseBoardOrPack(std::string(static_cast<std::size_t>(firstLine), '\n') +
                            lines.join(u'\n').toStdString());
}

/// Leaves an empty line for each that it joins, so that the others keep their numbers.
void joinWrappedFields(std::span<QString> header) {
    static const auto field = pattern(R"(^([\w-]+ *:|#|//))");
    QString* open = nullptr;
    qsizetype column = 0;
    for (QString& line : header) {
        const qsizetype before = std::exchange(column, line.size());
        if (field.match(line).hasMatch())
            open = &line;
        else if (open && !line.isEmpty() &&
                 before + line.section(u' ', 0, 0).size() >= narrowestColumn)
            *open += u' ' + std::exchange(line, {});
    }
}

/// The same for a wide picture, where each row has become full lines and then a shorter one.
void joinWrappedRows(std::span<QString> rows) {
    constexpr qsizetype raggedness = 5;
    const auto isFull = [&](const QString& row) {
        return row.size() > rows.front().size() - raggedness;
    };
    if (rows.empty() || rows.front().size() < narrowestColumn)
        return;
    const auto parts =
        static_cast<std::size_t>(std::ranges::find_if_not(rows, isFull) - rows.begin() + 1);
    if (parts >= rows.size() || rows.size() % parts != 0 || rows[parts - 1].isEmpty())
        return;
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (row % parts != 0)
            rows[row - row % parts] += u' ' + std::exchange(rows[row], {});
}

/// Cuts the text of boards out of a message, and undoes what was done to it.
class TextFinder {
public:
    explicit TextFinder(const Lines& lines) : lines_(lines) {}

    /// Finds the next line that names one of our formats.
    bool advance() {
        while (next_ < lines_.size() && !openingOf(next_).hasMatch())
            ++next_;
        return next_ < lines_.size();
    }

    qsizetype line() const { return next_; }

    Result<BoardOrPack> take() {
        const qsizetype first = next_;
        const bool isPack =
            openingOf(first).captured(1).toLower() == QLatin1StringView(Pack::formatName.data());
        Lines text = takeDocument(isPack);
        while (isPack && advance()) {
            text.resize(next_ - first);
            text += takeDocument(false);
        }
        return parsed(text, first);
    }

private:
    QRegularExpressionMatch openingOf(qsizetype line) const {
        static const auto opening = pattern(R"(serpentine *: *(gems|arena|pack) +\d+[`*_]*$)");
        return opening.match(lines_[line]);
    }

    Lines takeDocument(bool isPack) {
        static const auto bodyKey = pattern(R"((?<![\w])boards? *:$)");
        static const auto fence = pattern(R"(`+.*|\[/code\].*|</(pre|code)>.*)");
        const QRegularExpressionMatch opening = openingOf(next_);
        const qsizetype first = next_++;
        advance();
        Lines text = lines_.sliced(first, next_ - first);
        text.first() = opening.captured().remove(pattern("[`*_]"));
        // The first line may follow a greeting, so the one above the picture shows what all begin
        // with.
        const qsizetype above =
            std::ranges::min_element(text, {},
                                     [](const QString& line) {
                                         const qsizetype start = line.indexOf(bodyKey);
                                         return start < 0 ? std::numeric_limits<qsizetype>::max()
                                                          : start;
                                     }) -
            text.begin();
        if (above == 0)
            return text;
        const QString prefix = text[above].left(text[above].indexOf(bodyKey));
        for (QString& line : std::span(text).subspan(1))
            line = withoutPrefix(line, prefix);
        joinWrappedFields(std::span(text).first(static_cast<std::size_t>(above)));
        Lines rows;
        for (qsizetype line = above + 1; line < text.size() && !isPack; ++line) {
            const qsizetype end = text[line].indexOf(fence);
            rows << plainRow(text[line].left(end));
            if (end >= 0)
                break;
        }
        const qsizetype length = pictureLength(rows, opening.captured(1).toLower() == u"arena");
        const Lines header = text.first(above + 1);
        const qsizetype kept = length + settingsAfter(header, rows, length);
        rows.resize(kept);
        joinWrappedRows(rows);
        return header + rows;
    }

    /// A setting that was typed below the picture is a mistake, which must not pass for chat.
    /// Returns the lines up to it.
    static qsizetype settingsAfter(const Lines& header, const Lines& rows, qsizetype length) {
        const auto below =
            std::ranges::find_if_not(rows.begin() + length, rows.end(), &QString::isEmpty);
        if (below == rows.end() || !below->contains(u':') ||
            below->startsWith(u"note", Qt::CaseInsensitive))
            return 0;
        const auto moved =
            parsed(Lines{header.first(), *below, header.last()} + rows.first(length), 0);
        const bool isSetting =
            moved || (moved.error().line == 2 && moved.error().code != FaultCode::UnknownKey);
        return isSetting ? below - rows.begin() + 1 - length : 0;
    }

    const Lines& lines_;
    qsizetype next_ = 0;
};

struct Find {
    int line = 0;
    Result<BoardOrPack> content;
};

Result<BoardOrPack> contentOfCode(const Lines& lines, qsizetype first, qsizetype start) {
    QString characters = lines[first].sliced(start);
    for (const QString& line : std::span(lines).subspan(static_cast<std::size_t>(first) + 1))
        characters += withoutPrefix(line, QStringView(lines[first]).first(start));
    // The marks of HTML, and of a mail's own line ends, have letters and digits in them.
    static const auto marks = pattern(R"(&(gt|nbsp|shy);|<wbr ?/?>|=(20|0D|0A))");
    const auto text = textOfCode(characters.remove(marks));
    if (!text)
        return text.error();
    if (formatNameOf(*text) != Pack::formatName && std::ssize(*text) > limits::boardFileBytes)
        return Fault{FaultCode::CodeTooLarge, 0, {std::to_string(limits::boardFileBytes >> 20)}};
    return parseBoardOrPack(QString::fromStdString(*text).toStdString());
}

void findCodes(const Lines& lines, std::vector<Find>& finds) {
    const QString whole = lines.join(u'\n');
    for (qsizetype at = findCode(whole); at >= 0 && finds.size() < mostFinds;
         at = findCode(whole, at + 1)) {
        const QStringView before = QStringView(whole).first(at);
        const qsizetype line = before.count(u'\n');
        Find find{static_cast<int>(line) + 1,
                  contentOfCode(lines, line, at - before.lastIndexOf(u'\n') - 1)};
        if (!find.content)
            find.content = Fault{find.content.error().code, find.line, find.content.error().values};
        finds.push_back(std::move(find));
    }
}

Fault nothingFoundIn(const Lines& lines) {
    static const QRegularExpression headlessCode(
        R"(\b(?=\w{0,40}[0-9])(?=\w{0,40}[a-z])(?=\w{0,40}[A-Z])[A-Za-z0-9]{30})");
    const auto line = std::ranges::find_if(
        lines, [](const QString& text) { return text.contains(headlessCode); });
    if (line == lines.end())
        return {FaultCode::WrongFormat};
    return {FaultCode::CodeAltered, static_cast<int>(line - lines.begin()) + 1};
}

} // namespace

Result<BoardOrPack> findInMessage(const QString& message) {
    const Lines lines = linesOf(message);
    std::vector<Find> finds;
    for (TextFinder finder(lines); finds.size() < mostFinds && finder.advance();)
        finds.push_back({static_cast<int>(finder.line()) + 1, finder.take()});
    findCodes(lines, finds);
    if (finds.empty())
        return nothingFoundIn(lines);
    // A reply may quote the same board, whole or in part.
    const Find* found = nullptr;
    for (const Find& find : finds) {
        if (found && find.content && *find.content != *found->content)
            return Fault{FaultCode::SeveralBoards,
                         std::max(find.line, found->line),
                         {std::to_string(std::min(find.line, found->line))}};
        found = find.content ? &find : found;
    }
    return (found ? *found : finds.front()).content;
}

} // namespace serpentine
