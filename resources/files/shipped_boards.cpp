#include "resources/files/shipped_boards.h"

#include <QCoreApplication>
#include <QDir>

namespace serpentine {
namespace {

/// Ignores an arena's speed, because the player's choice of speed overrides the shipped one.
QString fingerprintAtAnySpeed(AnyBoard board) {
    if (auto* arena = std::get_if<snake::Arena>(&board))
        arena->speed = snake::Speed::Normal;
    return boardFingerprint(board);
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

qsizetype placeOfBoard(const AnyBoard& board, const QList<ShippedBoard>& boards) {
    const auto found =
        std::ranges::find(boards, fingerprintAtAnySpeed(board), [](const ShippedBoard& shipped) {
            return fingerprintAtAnySpeed(shipped.board);
        });
    return found == boards.end() ? -1 : found - boards.begin();
}

QString translatedBoardText(const std::string& text) {
    return QCoreApplication::translate("Boards", text.c_str());
}

} // namespace serpentine
