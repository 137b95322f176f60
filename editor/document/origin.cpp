#include "editor/document/origin.h"

#include "resources/files/board_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace serpentine {
namespace {

QList<int> indicesOf(const AnyBoard& board, const Pack& pack) {
    QList<int> indices;
    for (int index = 0; index < std::ssize(pack.boards); ++index)
        if (pack.boards[index] == board)
            indices << index;
    return indices;
}

/// Of the boards that are new in `after`, the one that is most like the board at `index`.
std::optional<int> changedVersionOf(int index, const Pack& before, const Pack& after) {
    const QString title = boardTitle(before.boards[index]);
    const QString fingerprint = boardFingerprint(before.boards[index]);
    std::optional<int> best;
    int mostSigns = 0;
    for (int other = 0; other < std::ssize(after.boards); ++other) {
        const AnyBoard& board = after.boards[other];
        if (std::ranges::count(after.boards, board) <= std::ranges::count(before.boards, board))
            continue;
        const std::array signs{other == index, boardFingerprint(board) == fingerprint,
                               !title.isEmpty() && boardTitle(board) == title};
        if (const auto count = static_cast<int>(std::ranges::count(signs, true));
            count > mostSigns) {
            mostSigns = count;
            best = other;
        }
    }
    return best;
}

/// Where the board at `index` has gone. A pack gives its boards no ids, so this goes by content,
/// and takes identical boards to have kept their order.
std::optional<int> indexAfterChange(int index, const Pack& before, const Pack& after) {
    const QList<int> were = indicesOf(before.boards[index], before);
    const QList<int> are = indicesOf(before.boards[index], after);
    if (are.size() != were.size() && are.contains(index))
        return index;
    if (are.size() < were.size())
        if (const auto changed = changedVersionOf(index, before, after); changed || are.isEmpty())
            return changed;
    return are.value(were.indexOf(index), are.last());
}

} // namespace

Origin Origin::read(const BoardPlace& place) {
    Origin origin{{realPath(place.path), place.index}};
    if (auto opened = openBoardOrPack(origin.place.path);
        opened && std::holds_alternative<Pack>(opened->content) == place.isInPack())
        origin.content = std::make_shared<const BoardOrPack>(std::move(opened->content));
    return origin;
}

const AnyBoard* Origin::board() const {
    if (!pack())
        return place.isInPack() ? nullptr : std::get_if<AnyBoard>(content.get());
    const auto index = static_cast<std::size_t>(place.index);
    return index < pack()->boards.size() ? &pack()->boards[index] : nullptr;
}

const Pack* Origin::pack() const {
    return std::get_if<Pack>(content.get());
}

bool Origin::hasSameBoardAs(const Origin& other) const {
    return board() && other.board() && *board() == *other.board();
}

Origin Origin::now() const {
    Origin present = read(place);
    present.deleted = deleted;
    if (!present.pack())
        return present;
    const auto index =
        board() ? indexAfterChange(place.index, *pack(), *present.pack()) : std::nullopt;
    if (!index)
        return {};
    present.place.index = *index;
    return present;
}

Origin Origin::with(const AnyBoard& other) const {
    BoardOrPack changed = pack() ? *content : other;
    if (pack())
        std::get<Pack>(changed).boards.at(place.index) = other;
    return {place, std::make_shared<const BoardOrPack>(std::move(changed)), deleted};
}

bool Origin::operator==(const Origin& other) const {
    return place == other.place && deleted == other.deleted &&
           (content == other.content || (content && other.content && *content == *other.content));
}

QString realPath(const QString& path) {
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    return file.fileName().isEmpty()
               ? path
               : QDir(realPath(file.absolutePath())).filePath(file.fileName());
}

} // namespace serpentine
