#include "resources/files/shipped_boards.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <array>

namespace serpentine {
namespace {

/// The fingerprints of two versions of one board.
struct Revision {
    std::string_view later;
    std::string_view first;
};

/// A shipped board that comes to play differently gets a row, and no row is ever removed.
constexpr auto revisions = std::to_array<Revision>({
    {"fd62d41ca0230b50", "25b124616dfd3b43"}, // challenges/cherry-picking
    {"4adfb840e691f023", "8790fd4831157df8"}, // challenges/heart-of-gold
    {"ed6a26249dfd42d3", "3fb2136be0156208"}, // challenges/brilliant-cut
    {"396282eca2706e9a", "efd9912534fd4799"}, // challenges/wishing-well
    {"e031b67ada729dc1", "1b17803bdfbee14a"}, // challenges/rockfall
    {"ce12d6cbddde6a9e", "c14fcc0295c8883d"}, // challenges/quicksilver
    {"186ed67fe7bd55d7", "50126e68c3f9406c"}, // challenges/four-gardens
    {"9169485ccd8319d3", "c864c721dd566108"}, // challenges/minefield
    {"e674a225272f8d72", "d4c3db70de1341b1"}, // challenges/monarch
    {"9f5bd3f1530673dc", "728e2aaa5623dd2f"}, // challenges/the-vault
    {"3d5b7b92b261d1f4", "38ce65552fc7e547"}, // challenges/old-school
    {"f4fc58ea6c62e75a", "f7a4e2ba4231d259"}, // challenges/shooting-star
    {"e596b5a28ce1c752", "08224d49ab126991"}, // challenges/rainbow
    {"408bca8267366693", "197514d2bb539fc8"}, // challenges/serpents-coil
    {"c848cb7bd840f365", "f93a0236943632d3"}, // journey/overtime
    {"4fda75ca1daf9288", "02d4ab116bc254fe"}, // journey/quenching
    {"d54a26c856a84edc", "cc448bd095d81934"}, // versus/open-field
    {"7e1a99bdda7262fc", "da1cd35c4e3c7bc3"}, // versus/colosseum
    {"1f1ef5aafb35bd88", "4ac5d489da076f4b"}, // versus/gatehouse
    {"09a5a7adc08409bc", "aab2799aab13bb79"}, // versus/archipelago
});

/// Ignores an arena's speed, because the player's choice of speed overrides the shipped one.
std::string identityOf(AnyBoard board) {
    if (auto* arena = std::get_if<snake::Arena>(&board))
        arena->speed = snake::Speed::Normal;
    return firstFingerprint(boardFingerprint(board).toStdString());
}

} // namespace

QStringList shippedBoards(const QString& folder) {
    const QDir directory(":/boards/" + folder);
    QStringList paths = directory.entryList(QDir::Files, QDir::Unsorted);
    paths.sort();
    for (QString& path : paths)
        path = directory.filePath(path);
    return paths;
}

QString shippedId(const QString& path) {
    // Only the path is parsed, because the menu asks for hundreds of ids before its first frame.
    const QList<QStringView> parts = QStringView(path).split(u'/');
    const QStringView name = parts.last().left(parts.last().indexOf(u'.'));
    return parts[parts.size() - 2].toString() + '/' +
           name.sliced(name.indexOf(u'-') + 1).toString();
}

QList<ShippedBoard> openShippedBoards(const QString& folder) {
    QList<ShippedBoard> boards;
    for (const QString& path : shippedBoards(folder))
        if (auto opened = openBoard(path))
            boards << ShippedBoard{shippedId(path), std::move(opened->board)};
    return boards;
}

QList<AnyBoard> sizesOf(const AnyBoard& board) {
    const QList<ShippedBoard> largest = openShippedBoards("versus");
    const qsizetype place =
        std::ranges::find(largest, board, &ShippedBoard::board) - largest.begin();
    if (place == largest.size())
        return {board};
    return {openShippedBoards("versus-small").at(place).board,
            openShippedBoards("versus-medium").at(place).board, board};
}

std::string firstFingerprint(std::string_view fingerprint) {
    const auto found = std::ranges::find(revisions, fingerprint, &Revision::later);
    return std::string(found == revisions.end() ? fingerprint : found->first);
}

qsizetype placeOfBoard(const AnyBoard& board, const QList<ShippedBoard>& boards) {
    const auto found =
        std::ranges::find(boards, identityOf(board),
                          [](const ShippedBoard& shipped) { return identityOf(shipped.board); });
    return found == boards.end() ? -1 : found - boards.begin();
}

QString translatedBoardText(const std::string& text) {
    return QCoreApplication::translate("Boards", text.c_str());
}

AnyBoard translatedBoard(AnyBoard board) {
    std::visit(
        [](auto& any) {
            for (std::string* text : {&any.title, &any.note})
                *text = firstCharacters(translatedBoardText(*text).toStdString(),
                                        limits::textCharacters);
        },
        board);
    return board;
}

} // namespace serpentine
