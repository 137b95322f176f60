#include "resources/sharing/message.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "resources/sharing/code_search.h"
#include "resources/sharing/message_lines.h"
#include "resources/sharing/picture_end.h"

#include <QRegularExpression>

namespace serpentine {
namespace {

using Lines = QStringList;

/// The most boards and codes to try in one message. More would be slow, and refused anyway.
constexpr std::size_t mostFinds = 8;
/// No mail program breaks lines that are shorter.
constexpr qsizetype narrowestColumn = 56;

/// The quote marks or the speaker's name at the start of a line, without spaces.
QString prefixOf(const QString& line, qsizetype length) {
    return line.first(length).remove(u' ').remove(u'\t');
}

/// Strips a prefix from a line. Spaces and digits may differ, since a chat's timestamps do.
QString withoutPrefix(const QString& line, QStringView prefix) {
    qsizetype at = 0;
    for (const QChar wanted : prefix) {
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
        {"\\", ""},   {"&nbsp;", " "}, {"&gt;", ">"}, {"&lt;", "<"}, {"&amp;", "&"},
        {"=3D", "="}, {"…", "..."},    {"—", "--"},   {"–", "-"}};
    for (const auto& [disguise, plain] : disguises)
        row.replace(disguise, plain);
    return row.trimmed();
}

Result<BoardOrPack> parsed(const Lines& lines, qsizetype firstLine) {
    return parseBoardOrPack(std::string(static_cast<std::size_t>(firstLine), '\n') +
                            lines.join(u'\n').toStdString());
}

/// Rejoins header lines that a mail program has wrapped. Each joined line is left empty, so that
/// line numbers stay right. A mail marks a break inside a word with "=".
void joinWrappedFields(std::span<QString> header) {
    static const auto field = pattern(R"(^([\w-]+ *:|#|//))");
    QString* open = nullptr;
    qsizetype column = 0;
    for (QString& line : header) {
        const qsizetype before = std::exchange(column, line.size());
        if (field.match(line).hasMatch()) {
            open = &line;
        } else if (open && !line.isEmpty() &&
                   before + line.section(u' ', 0, 0).size() >= narrowestColumn) {
            if (open->endsWith(u'='))
                open->chop(1);
            else
                *open += u' ';
            *open += std::exchange(line, {});
        }
    }
}

/// Rejoins the wrapped rows of a wide picture. Each has become full lines and then a shorter one.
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

/// Cuts the text of boards out of a message, and undoes its quoting, wrapping and escapes.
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
        const bool isPack = opensPack(first);
        Lines text = takeDocument(isPack);
        while (isPack && opensBoard(next_)) {
            text.resize(next_ - first);
            text += takeDocument(true);
        }
        return parsed(text, first);
    }

private:
    QRegularExpressionMatch openingOf(qsizetype line) const {
        static const auto opening = pattern(R"(serpentine *: *(gems|arena|pack) +\d+[`*_]*$)");
        return opening.match(lines_[line]);
    }

    bool opensPack(qsizetype line) const {
        return openingOf(line).captured(1).toLower() == QLatin1StringView(Pack::formatName.data());
    }

    bool opensBoard(qsizetype line) const { return line < lines_.size() && !opensPack(line); }

    /// Takes the lines from the format line that `advance` found up to the next format line.
    Lines takeDocument(bool inPack) {
        static const auto bodyKey = pattern(R"((?<![\w])boards? *:$)");
        static const auto fence = pattern(R"(`+.*|\[/code\].*|</(pre|code)>.*)");
        const QRegularExpressionMatch opening = openingOf(next_);
        const qsizetype first = next_++;
        // A title or a note may end like a format line.
        for (; next_ < lines_.size(); ++next_)
            if (const QString& line = lines_[next_];
                !hasFreeText(line) && (line.contains(bodyKey) || openingOf(next_).hasMatch()))
                break;
        advance();
        Lines text = lines_.sliced(first, next_ - first);
        text.first() = opening.captured().remove(pattern("[`*_]"));
        // The first line may follow a greeting, so the prefix of all lines is taken from the
        // `board:` line.
        std::vector<std::size_t> starts; // The largest value stands for none.
        for (const QString& line : text)
            starts.push_back(static_cast<std::size_t>(line.indexOf(bodyKey)));
        const qsizetype above = std::ranges::min_element(starts) - starts.begin();
        if (above == 0)
            return text;
        const QString prefix = prefixOf(text[above], text[above].indexOf(bodyKey));
        for (QString& line : std::span(text).subspan(1))
            line = withoutPrefix(line, prefix);
        joinWrappedFields(std::span(text).first(static_cast<std::size_t>(above)));
        Lines rows;
        for (const QString& line : std::span(text).subspan(static_cast<std::size_t>(above) + 1)) {
            const qsizetype end = line.indexOf(fence);
            rows << plainRow(line.left(end));
            if (end >= 0)
                break;
        }
        const Lines header = text.first(above + 1);
        // Between a pack's boards, all lines are kept: they are more likely faulty rows than chat.
        if (inPack && opensBoard(next_)) {
            while (!rows.isEmpty() && rows.last().isEmpty())
                rows.removeLast();
            joinWrappedRows(rows);
            return header + rows;
        }
        Lines picture = pictureAmong(rows, opening.captured(1).toLower() == u"arena");
        // A setting that was typed below the picture is a mistake, which must not pass for chat.
        if (const auto below = std::ranges::find_if_not(rows.cbegin() + picture.size(), rows.cend(),
                                                        &QString::isEmpty);
            below != rows.cend() && isSetting(*below, header, picture))
            return header + Lines(rows.cbegin(), below + 1);
        joinWrappedRows(picture);
        return header + picture;
    }

    static bool isSetting(const QString& line, const Lines& header, const Lines& picture) {
        if (!line.contains(u':') || line.startsWith(u"note", Qt::CaseInsensitive))
            return false;
        if (!formatNameOf(line.toStdString()).empty())
            return true;
        const auto moved = parsed(Lines{header.first(), line, header.last()} + picture, 0);
        return moved || (moved.error().line == 2 && moved.error().code != FaultCode::UnknownKey);
    }

    const Lines& lines_;
    qsizetype next_ = 0;
};

struct Find {
    int line = 0;
    Result<BoardOrPack> content;
};

Result<BoardOrPack> contentOf(const FoundCode& code) {
    if (!code.text)
        return code.text.error();
    const std::string& text = *code.text;
    if (formatNameOf(text) != Pack::formatName && std::ssize(text) > limits::boardFileBytes)
        return Fault{
            FaultCode::CodeTooLarge, code.line, {std::to_string(limits::boardFileBytes >> 20)}};
    auto content = parseBoardOrPack(QString::fromStdString(text).toStdString());
    if (!content)
        return Fault{content.error().code, code.line, content.error().values};
    return content;
}

/// The boards and codes of a message, starting with the one whose fault would matter most. Text
/// ranks below a sure code, since an author's name above the code may look like its first line.
std::vector<Find> findsIn(const Lines& lines, const std::vector<FoundCode>& codes) {
    std::vector<Find> texts;
    for (TextFinder finder(lines); texts.size() < mostFinds && finder.advance();)
        texts.push_back({static_cast<int>(finder.line()) + 1, finder.take()});
    std::vector<Find> finds;
    for (const FoundCode& code : codes)
        if (finds.size() < mostFinds && (texts.empty() || code.kind == FoundCode::Kind::Sure))
            finds.push_back({code.line, contentOf(code)});
    std::ranges::move(texts, std::back_inserter(finds));
    return finds;
}

Fault nothingFoundIn(const Lines& lines) {
    static const QRegularExpression headlessCode(
        R"(\b(?=\w{0,40}[0-9])(?=\w{0,40}[a-z])(?=\w{0,40}[A-Z])[A-Za-z0-9]{30})");
    static const auto joinedLines =
        pattern(R"(serpentine: (gems|arena|pack) \d+ .{0,999}boards?:)");
    for (int line = 1; const QString& text : lines) {
        if (text.contains(joinedLines))
            return {FaultCode::LinesJoined, line};
        if (text.contains(headlessCode))
            return {FaultCode::CodeCut, line};
        ++line;
    }
    return {FaultCode::WrongFormat};
}

} // namespace

Result<BoardOrPack> findInMessage(const QString& message) {
    const auto lines = messageLines(message);
    const auto codes = lines ? codesIn(*lines) : lines.error();
    if (!codes)
        return codes.error();
    const std::vector<Find> finds = findsIn(*lines, *codes);
    if (finds.empty())
        return nothingFoundIn(*lines);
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
