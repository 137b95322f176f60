#include "app/settings/progress.h"

#include <algorithm>

namespace serpentine {
namespace {

constexpr int progressVersion = 2;

/// The boards of release 1 have ids that spell their titles of that time.
QString idFromTitle(const QString& folder, const QString& title) {
    return folder + '/' + title.toLower().remove(u'\'').replace(u' ', u'-');
}

} // namespace

Progress::Progress(const QString& path) : storage_(path) {
    if (storage_.value("version").toInt() < progressVersion)
        migrateFromTitles();
}

int Progress::stars(const QString& board) const {
    return std::clamp(storage_.value("stars/" + board).toInt(), 0, mostStars);
}

void Progress::award(const QString& board, int count) {
    raise({{board, count}});
}

// Version 1 kept stars by mode and title. Those entries stay, for anyone who goes back to it.
void Progress::migrateFromTitles() {
    QMap<QString, int> counts;
    for (const auto& [group, folder] : {std::pair("gems-puzzle", "puzzles"),
                                        {"gems-challenge", "challenges"},
                                        {"snake-campaign", "campaign"}})
        for (const QString& title : storage_.keysIn(group))
            counts[idFromTitle(folder, title)] = storage_.value(group + ('/' + title)).toInt();
    raise(counts);
}

void Progress::raise(const QMap<QString, int>& counts) {
    QVariantMap changes;
    for (const auto& [board, count] : counts.asKeyValueRange())
        if (count > stars(board))
            changes.insert("stars/" + board, count);
    if (changes.isEmpty())
        return;
    changes.insert("version", std::max(progressVersion, storage_.value("version").toInt()));
    storage_.change(changes);
}

} // namespace serpentine
