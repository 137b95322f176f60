#include "app/settings/progress.h"

#include <algorithm>

namespace serpentine {
namespace {
constexpr int progressVersion = 1;
} // namespace

int Progress::stars(const QString& collection, const QString& board) const {
    return std::clamp(storage_.value(collection + '/' + board).toInt(), 0, mostStars);
}

void Progress::award(const QString& collection, const QString& board, int count) {
    if (count <= stars(collection, board))
        return;
    storage_.setValue("version", progressVersion);
    storage_.setValue(collection + '/' + board, count);
    storage_.sync();
}

} // namespace serpentine
