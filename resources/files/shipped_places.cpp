#include "resources/files/shipped_places.h"

#include "resources/files/shipped_boards.h"

#include <map>
#include <mutex>

namespace serpentine {
namespace {

struct PlacedBoard {
    int index = 0;
    QString title;
    std::string fingerprint; ///< Of today's version.
};

/// By the fingerprints of the boards' first versions.
using FolderIndex = std::map<std::string, PlacedBoard>;

FolderIndex indexOfFolder(const QString& folder) {
    FolderIndex index;
    for (int place = 0; ShippedBoard& shipped : openShippedBoards(folder)) {
        const auto add = [&] {
            const std::string fingerprint = boardFingerprint(shipped.board).toStdString();
            index[firstFingerprint(fingerprint)] = {place, boardTitle(shipped.board), fingerprint};
        };
        if (auto* arena = std::get_if<snake::Arena>(&shipped.board)) {
            for (const auto speed :
                 {snake::Speed::Slow, snake::Speed::Normal, snake::Speed::Fast}) {
                arena->speed = speed;
                add();
            }
        } else {
            add();
        }
        ++place;
    }
    return index;
}

} // namespace

std::optional<ShippedPlace> shippedPlaceOf(const QString& folder, const std::string& fingerprint) {
    static std::mutex mutex;
    static std::map<QString, FolderIndex> folders;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = folders.try_emplace(folder);
    FolderIndex& index = entry->second;
    if (isNew)
        index = indexOfFolder(folder);
    const auto found = index.find(firstFingerprint(fingerprint));
    if (found == index.end())
        return std::nullopt;
    const PlacedBoard& board = found->second;
    return ShippedPlace{board.index, board.title, board.fingerprint != fingerprint};
}

} // namespace serpentine
