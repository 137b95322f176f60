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

Progress::Progress(const QString& path) : storage_(path, QSettings::IniFormat) {
    if (storage_.value("version").toInt() < progressVersion && !storage_.childGroups().isEmpty())
        migrateFromTitles();
}

int Progress::stars(const QString& board) const {
    return std::clamp(storage_.value("stars/" + board).toInt(), 0, mostStars);
}

void Progress::award(const QString& board, int count) {
    if (count <= stars(board))
        return;
    raise(board, count);
    save();
}

void Progress::raise(const QString& board, int count) {
    storage_.setValue("stars/" + board, std::max(count, stars(board)));
}

// Version 1 kept stars by mode and title. Those entries stay, for anyone who goes back to it.
void Progress::migrateFromTitles() {
    for (const auto& [group, folder] : {std::pair("gems-puzzle", "puzzles"),
                                        {"gems-challenge", "challenges"},
                                        {"snake-campaign", "campaign"}}) {
        storage_.beginGroup(group);
        const QStringList titles = storage_.childKeys();
        storage_.endGroup();
        for (const QString& title : titles)
            raise(idFromTitle(folder, title), storage_.value(group + ('/' + title)).toInt());
    }
    save();
}

void Progress::save() {
    storage_.setValue("version", std::max(progressVersion, storage_.value("version").toInt()));
    storage_.sync();
}

} // namespace serpentine
