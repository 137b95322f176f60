#include "app/data/players/roster.h"

#include "app/data/files/legacy_files.h"

#include <QDirIterator>
#include <QTranslator>

namespace serpentine {
namespace {

/// In every language, since the first player may have been named in another than today's.
const QStringList& standInNames() {
    static const QStringList names = [] {
        QStringList all{"Player"};
        for (QDirIterator files(":/translations", {"*.qm"}); files.hasNext();)
            if (QTranslator words; words.load(files.next()))
                all << words.translate("serpentine::Store", "Player");
        return all;
    }();
    return names;
}

} // namespace

Roster::Roster(SaveQueue& saves) : saves_(saves) {
    connect(&saves, &SaveQueue::playersChanged, this, &Roster::follow);
    follow();
}

QString Roster::signature() const {
    const QString& name = current().name;
    return standInNames().contains(name) ? QString() : name;
}

void Roster::add(const QString& name) {
    saves_.add({.newPlayers = {Player::newcomer(name, isBlank() ? current().choices : Choices())}});
}

void Roster::choose(const QString& name) {
    if (const Player* player = saves_.data().find(name)) {
        holder_.reset();
        saves_.add({.turn = player->name});
    }
}

void Roster::holdTurn(bool hold) {
    holder_ = hold ? std::optional(current()) : std::nullopt;
    follow();
}

void Roster::award(const Marks& marks) {
    Player player = current();
    player.win(marks);
    if (player != current())
        save({.won = {{player.name, marks}}});
}

void Roster::setChoices(const Choices& choices) {
    save({.chosen = {{current().name, choices}}});
}

void Roster::save(Changes changes) {
    if (!saves_.data().findByAnyName(current().name)) {
        changes.newPlayers.prepend(Player::newcomer(current().name, current().choices));
        changes.turn = current().name;
    }
    saves_.add(changes);
}

void Roster::follow() {
    PlayerData next{saves_.data().players, saves_.data().currentId};
    if (holder_) {
        if (!next.findByAnyName(holder_->name))
            next.players << *holder_;
        next.currentId = next.findByAnyName(holder_->name)->id;
    } else if (next.players.isEmpty()) {
        next.players << LegacyFiles::standIn(folders());
    }
    if (std::exchange(shown_, next) != next)
        Q_EMIT changed();
}

} // namespace serpentine
