#include "resources/sharing/picture_end.h"

#include "core/gems/formats/design_text.h"
#include "core/snake/formats/arena_format.h"

#include <QRegularExpression>

#include <algorithm>

namespace serpentine {
namespace {

/// Far more than any picture has, however it was wrapped and spaced.
constexpr qsizetype mostPictureLines = 5000;

class RowJudge {
public:
    RowJudge(const QString& firstRow, bool isArena)
        : words_(wordsOf(firstRow).size()), width_(wordsOf(firstRow).join(QString()).size()),
          isArena_(isArena) {}

    bool takesForRow(const QString& line) const {
        static const QRegularExpression flourish(R"(^(([-_=*~])\2+|<3+)$)");
        const QStringList words = wordsOf(line);
        const QString cells = words.join(QString());
        if (cells.isEmpty() || (flourish.match(line).hasMatch() && cells.size() != width_))
            return false;
        if (beginsLikeRow(words))
            return true;
        if (cells.contains(u':'))
            return false;
        const auto isShort = [](const QString& word) { return word.size() <= 2; };
        if (words.size() > 1)
            return (words.size() == words_ && std::ranges::all_of(words, isShort)) ||
                   2 * std::ranges::count_if(words, std::bind_front(&RowJudge::isCells, this)) >
                       words.size();
        // A name or a farewell may be spelt with the letters of cells.
        const bool looksTyped = !isArena_ && (words_ > 1 ? cells.size() == words_ && cells.isLower()
                                                         : cells.size() >= width_ - 1);
        if (cells.size() > 1 && isWord(cells) && !looksTyped)
            return false;
        return isMostlyCells(cells);
    }

    /// A whole row may be followed by a closing quotation mark, "(edited)" or more words.
    QString withoutTail(const QString& line) const {
        static const QRegularExpression closer(R"((["'”’»()|:;].*|\*\*)$)");
        const QStringList words = wordsOf(line);
        QStringList row = words.mid(0, words_);
        const bool isClosed = row.last().contains(closer);
        row.last().remove(closer);
        const QString next = words.value(words_);
        const bool isWhole =
            row.size() == words_ && (words_ > 1 || row.first().size() == width_) && areCells(row);
        return isWhole && (isClosed || (next.size() > 1 && !isCells(next))) ? row.join(u' ') : line;
    }

private:
    static QStringList wordsOf(const QString& line) { return line.simplified().split(u' '); }

    static bool isWord(const QString& text) {
        static const QRegularExpression word(R"(^\p{L}+[.,!?]*$)");
        return word.match(text).hasMatch();
    }

    bool isSymbol(QChar character) const {
        using namespace snake::format;
        const char symbol = character.toLower().toLatin1();
        const auto isIn = [symbol](std::string_view symbols) {
            return symbols.find(symbol) != std::string_view::npos;
        };
        if (isArena_)
            return isIn(tileSymbols) || isIn(startSymbols) || isIn(pairSymbols) ||
                   symbol == fruitSymbol;
        // A Gems symbol may stand alone, after a colour, or before a number.
        const std::string alone{symbol};
        return gems::parsePiece(alone) || gems::parsePiece('r' + alone) ||
               gems::parsePiece(alone + '1') || character.isDigit();
    }

    bool isMostlyCells(const QString& word) const {
        const QString start = word.left(40);
        return 3 * std::ranges::count_if(start, std::bind_front(&RowJudge::isSymbol, this)) >=
               2 * start.size();
    }

    bool isCells(const QString& word) const {
        return (!isArena_ && gems::parsePiece(word.toStdString())) ||
               ((word.size() == 1 || !isWord(word) ||
                 (!isArena_ && words_ == 1 && word.size() == width_)) &&
                !word.isEmpty() && isMostlyCells(word));
    }

    bool areCells(const QStringList& words) const {
        return std::ranges::all_of(words, std::bind_front(&RowJudge::isCells, this));
    }

    bool beginsLikeRow(const QStringList& words) const {
        constexpr qsizetype enough = 3;
        if (words_ > 1)
            return words.size() >= enough && areCells(words.first(enough));
        return words.first().size() >= width_ && isCells(words.first().left(width_));
    }

    qsizetype words_;
    qsizetype width_;
    bool isArena_;
};

} // namespace

QStringList pictureAmong(const QStringList& lines, bool isArena) {
    std::optional<RowJudge> judge;
    qsizetype length = 0;
    int strays = 0;
    for (qsizetype count = 1; count <= std::min(lines.size(), mostPictureLines) && strays < 2;
         ++count) {
        const QString& line = lines[count - 1];
        if (line.isEmpty() || line.startsWith(u"//"))
            continue;
        // One stray line among the rows is a mistake in the picture, not its end.
        strays = !judge || judge->takesForRow(line) ? 0 : strays + 1;
        length = strays == 0 ? count : length;
        if (!judge)
            judge.emplace(line, isArena);
    }
    QStringList rows = lines.first(length);
    if (judge)
        rows.last() = judge->withoutTail(rows.last());
    return rows;
}

} // namespace serpentine
