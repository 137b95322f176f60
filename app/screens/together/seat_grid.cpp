#include "app/screens/together/seat_grid.h"

#include "app/screens/together/popup.h"
#include "app/screens/together/seat_card.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"

#include <QGridLayout>
#include <QLabel>

#include <ranges>

namespace serpentine {

SeatGrid::SeatGrid(Together& together, const Roster& roster)
    : together_(together), roster_(roster), grid_(new QGridLayout), watchers_(new QLabel) {
    grid_->setSpacing(2);
    for (int seat = 0; seat < net::mostSeats; ++seat) {
        SeatCard* card = cards_.emplace_back(new SeatCard);
        card->setObjectName("seat" + QString::number(seat + 1));
        connect(card, &SeatCard::clicked, this, [this, card, seat] {
            const QList<Command> commands = commandsFor(seat);
            // An empty seat has already said what its only command does.
            seat == taken_&& commands.size() == 1 ? commands.first().run() : popUp(*card, commands);
        });
        grid_->addWidget(card);
    }
    auto* menu = Button::round("watchers", tr("Who is watching"), Symbol::Eye);
    connect(menu, &Button::clicked, this, [this, menu] { popUp(*menu, commandsForWatchers()); });
    watchersMenu_ = menu;
    watchers_->setObjectName("watching");
    watchers_->setTextFormat(Qt::PlainText);
    watchers_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* foot = new QHBoxLayout;
    foot->addWidget(menu);
    foot->addWidget(watchers_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(grid_, 1);
    column->addLayout(foot);
}

/// They come from the very match that would start, so that skins and bots are as they will be.
QList<Portrait> SeatGrid::portraits() const {
    const net::Guest& guest = together_.party()->guest();
    const GameInfo& game = *together_.game();
    const GameKind kind = *gameNamed(guest.plan().game);
    MatchTurnout turnout;
    QStringList names;
    QStringList looks;
    for (const auto& [member, person] : seatingOf(guest.lobby().members)) {
        turnout.boosters.push_back(person.booster);
        names << shownName(person.name);
        looks << QString::fromStdString(game.lookOf ? person.look : person.avatar);
    }
    // The leader's new plan shows before the host has dealt out its seats.
    turnout.boosters.resize(std::min<std::size_t>(names.size(), *kind.roomIn(guest.plan())));
    if (turnout.boosters.empty())
        return {};
    const auto session = startSession(kind.planned(guest.plan(), turnout));
    return session ? game.together.portraitsOf(**session, names, looks) : QList<Portrait>();
}

void SeatGrid::refresh() {
    const net::Guest& guest = together_.party()->guest();
    const QList<Portrait> seated = portraits();
    const int room =
        std::min(guest.lobby().room, *gameNamed(guest.plan().game)->roomIn(guest.plan()));
    QList<SeatCard::Content> contents;
    sitters_.clear();
    for (const net::Place& place :
         seatingOf(guest.lobby().members) | std::views::take(seated.size())) {
        const net::Member& member =
            *std::ranges::find(guest.lobby().members, place.member, &net::Member::id);
        const qsizetype person = std::ranges::count(sitters_, member.id, &Sitter::member);
        contents.append({seated[sitters_.size()], person == 0 ? tagOf(member) : QString(),
                         member.id == guest.self(), member.isAway});
        sitters_.append({member.id, person});
    }
    for (const Portrait& bot : seated.sliced(sitters_.size()))
        contents.append({bot, tr("Bot")});
    taken_ = contents.size();
    if (!commandsForNewcomers().isEmpty())
        contents.append(SeatCard::Content{
            {guest.entry().onlyWatches ? tr("Sit down") : tr("Add someone at this computer")}});
    const int shown = std::max(room, static_cast<int>(taken_));
    const int columns = (shown + 1) / 2;
    for (int seat = 0; seat < cards_.size(); ++seat) {
        grid_->removeWidget(cards_[seat]);
        if (seat < shown)
            grid_->addWidget(cards_[seat], seat / columns, seat % columns);
        SeatCard::Content content = contents.value(seat);
        content.hasMenu = !commandsFor(seat).isEmpty();
        cards_[seat]->setContent(content);
        cards_[seat]->setVisible(seat < shown);
    }
    showWatchers();
}

void SeatGrid::showWatchers() {
    QStringList names;
    for (const net::Member& member : together_.party()->guest().lobby().members)
        for (const net::Person& person : std::span(member.entry.people).subspan(member.seats))
            if (!member.isAway)
                names << shownName(person.name);
    constexpr qsizetype mostNamed = 3;
    watchers_->setText(names.size() > mostNamed
                           ? tr("%n are watching", nullptr, static_cast<int>(names.size()))
                           //: %1 is a list of those who watch.
                           : tr("Watching: %1").arg(Prose::listWithAnd(names)));
    watchers_->setVisible(!names.isEmpty());
    watchersMenu_->setAccessibleDescription(watchers_->text());
    watchersMenu_->setVisible(!commandsForWatchers().isEmpty());
}

QString SeatGrid::tagOf(const net::Member& member) const {
    const net::Guest& guest = together_.party()->guest();
    //: Said of a player who has lost the connection.
    if (member.isAway)
        return tr("Away");
    //: The player who chooses what is played.
    if (member.id == guest.lobby().leader)
        return tr("Leader");
    return member.isReady ? tr("Ready") : QString();
}

bool SeatGrid::showCheer(net::MemberId member, const QString& words) {
    const auto sitter = std::ranges::find(sitters_, member, &Sitter::member);
    if (sitter != sitters_.end())
        cards_[sitter - sitters_.begin()]->say(words);
    return sitter != sitters_.end();
}

QList<Command> SeatGrid::commandsFor(qsizetype seat) {
    const net::Guest& guest = together_.party()->guest();
    if (seat >= sitters_.size())
        return seat == taken_ || (seat < taken_ && taken_ >= guest.lobby().room)
                   ? commandsForNewcomers()
                   : QList<Command>();
    if (sitters_[seat].member == guest.self())
        return commandsForOwn(sitters_[seat].person);
    return guest.leads() ? QList{removalOf(sitters_[seat].member)} : QList<Command>();
}

QList<Command> SeatGrid::commandsForOwn(qsizetype person) {
    QList<Command> commands;
    const auto& people = together_.party()->guest().entry().people;
    const QString chosen =
        person < std::ssize(people) ? QString::fromStdString(people[person].booster) : QString();
    for (const auto& [value, label] : together_.game()->together.booster.options)
        commands.append(
            {.id = "booster/" + value,
             .text = tr("Booster: %1").arg(label),
             .run = [this, person, booster = value] { together_.chooseBooster(person, booster); },
             .symbol = value == chosen ? std::optional(Symbol::Tick) : std::nullopt});
    if (person > 0)
        return commands << Command{.id = "standUp",
                                   .text = tr("Leave This Seat"),
                                   .run = [this, person] { together_.removePerson(person); }};
    return commands << Command{.id = "looks",
                               .text = tr("Change My Look"),
                               .run = [this] { Q_EMIT looksRequested(); }}
                    << Command{.id = "watch", .text = tr("Only Watch"), .run = [this] {
                                   together_.setWatching(true);
                               }};
}

QList<Command> SeatGrid::commandsForNewcomers() {
    if (together_.party()->guest().entry().onlyWatches)
        return {{.id = "sitDown", .text = tr("Play Too"), .run = [this] {
                     together_.setWatching(false);
                 }}};
    const QStringList here = together_.ownNames();
    if (here.size() == net::mostPeopleAtAComputer)
        return {};
    QList<Command> commands;
    const auto offer = [&](const QString& name, const QString& text) {
        commands.append({.id = "add/" + name, .text = text, .run = [this, name] {
                             together_.addPerson(name);
                         }});
    };
    //: %1 is a player.
    for (const Player& player : roster_.players())
        if (!here.contains(player.name))
            offer(player.name, tr("Add %1").arg(player.name));
    offer({}, tr("Add a Guest"));
    return commands;
}

QList<Command> SeatGrid::commandsForWatchers() {
    const net::Guest& guest = together_.party()->guest();
    QList<Command> commands;
    for (const net::Member& member : guest.lobby().members) {
        if (member.id != guest.self()) {
            if (member.seats == 0 && guest.leads())
                commands << removalOf(member.id);
        } else if (member.entry.onlyWatches) {
            commands << commandsForNewcomers();
        } else if (const qsizetype last = std::ssize(member.entry.people) - 1;
                   last >= std::max(member.seats, 1)) {
            commands.append({.id = "standUp",
                             .text = tr("Take Out the Last One Added Here"),
                             .run = [this, last] { together_.removePerson(last); }});
        }
    }
    return commands;
}

Command SeatGrid::removalOf(net::MemberId member) {
    const QString name = together_.nameOf(member);
    const auto remove = [this, member] {
        if (Party* party = together_.party())
            party->guest().request({net::Request::Type::Remove, member});
    };
    const auto ask = [this, name, remove] {
        showQuestion(*this,
                     {tr("Remove %1 from this game?").arg(name),
                      tr("Their invite stops working, and you get a new one for everyone else.")},
                     {{QMessageBox::Cancel}, {tr("Remove"), QMessageBox::DestructiveRole, remove}});
    };
    return {.id = "remove", .text = tr("Remove %1…").arg(name), .run = ask};
}

} // namespace serpentine
