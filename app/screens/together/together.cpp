#include "app/screens/together/together.h"

#include "app/data/players/player_key.h"
#include "app/game/progress/looks.h"
#include "app/net/plans.h"
#include "app/screens/together/emotes.h"
#include "resources/dialogs/message_box.h"

#include <numeric>

namespace serpentine {

QString shownName(const std::string& name) {
    return tidyName(QString::fromStdString(name)).left(Player::longestName);
}

Together::Together(const PlayServices& services, Network& network, Navigator& navigator,
                   QWidget& window)
    : services_(services), network_(network), navigator_(navigator), window_(window) {
    navigator.setLobbyGuard(std::bind_front(&Together::confirmLeaving, this));
    connect(&services.roster, &Roster::changed, this, &Together::sendEntry);
}

const GameInfo* Together::game() const {
    return services_.catalogue.find(QString::fromStdString(party_->guest().plan().game));
}

QString Together::nameOf(net::MemberId member) const {
    const auto& members = party_->guest().lobby().members;
    const auto found = std::ranges::find(members, member, &net::Member::id);
    return found == members.end() ? QString() : shownName(found->entry.people.front().name);
}

void Together::startOver(const std::function<void()>& then) {
    navigator_.leaveLobbyFor([this, then] {
        navigator_.home();
        navigator_.go(route::Together());
        then();
    });
}

void Together::host(const QString& game) {
    startOver([this, game] {
        auto party = Party::host(network_, planFor(game), entry());
        if (party)
            enter(*std::move(party));
        else
            showWarning(window_, tr("The game could not be opened."), party.error());
    });
}

void Together::join(const Invite& invite) {
    startOver([this, invite] { enter(std::make_unique<Party>(network_, invite, entry())); });
}

MatchPlan Together::planFor(const QString& game) const {
    const auto chosen = plans_.find(game.toStdString());
    return chosen == plans_.end() ? firstPlanFor(game.toStdString()) : chosen->second;
}

void Together::enter(std::unique_ptr<Party> party) {
    party_ = std::move(party);
    reported_ = {};
    connect(party_.get(), &Party::changed, this, [this] {
        reportChanges();
        Q_EMIT changed();
    });
    connect(party_.get(), &Party::cheered, this,
            [this](net::Cheer cheer) { Q_EMIT cheered(cheer.from, Emotes::wordsOf(cheer.emote)); });
    connect(party_.get(), &Party::mended, this, [this] {
        Q_EMIT reported(tr("Your game went wrong for a moment, and was put right."));
    });
    // Queued, since it may arrive in a frame of the match that it replaces.
    connect(
        party_.get(), &Party::matchBegan, party_.get(),
        [this](const std::shared_ptr<net::GuestMatch>& match) { Q_EMIT matchBegan(match); },
        Qt::QueuedConnection);
    navigator_.go(route::Lobby());
}

void Together::reportChanges() {
    const net::Guest& guest = party_->guest();
    const net::Lobby before = std::exchange(reported_, guest.lobby());
    for (const net::Knock& knock : reported_.knocks)
        if (std::ranges::count(before.knocks, knock) == 0)
            Q_EMIT reported(tr("%1 wants to join.").arg(shownName(knock.name)));
    if (before.members.empty())
        return;
    for (const net::Member& member : reported_.members)
        if (std::ranges::count(before.members, member.id, &net::Member::id) == 0)
            Q_EMIT reported(tr("%1 has joined.").arg(nameOf(member.id)));
    for (const net::Member& member : before.members)
        if (std::ranges::count(reported_.members, member.id, &net::Member::id) == 0)
            Q_EMIT reported(tr("%1 has left.").arg(shownName(member.entry.people.front().name)));
}

bool Together::hasGuests() const {
    return party_ && party_->isHost() && party_->guest().lobby().members.size() > 1;
}

void Together::confirmLeaving(const std::function<void()>& then) {
    if (!hasGuests())
        return then();
    showQuestion(
        window_, {tr("You are the host. If you leave, the game ends for everyone.")},
        {{tr("Stay"), QMessageBox::RejectRole}, {tr("Leave"), QMessageBox::DestructiveRole, then}});
}

void Together::follow() {
    if (!party_ || navigator_.holds(Screen::Lobby))
        return;
    Q_EMIT aboutToLeave();
    if (party_->isHost() && game())
        plans_[party_->guest().plan().game] = party_->guest().plan();
    party_.reset();
    neighbours_.clear();
    watches_ = false;
}

QStringList Together::ownNames() const {
    QStringList names{services_.roster.current().name};
    for (const Neighbour& neighbour : neighbours_) {
        const Player* player = services_.roster.findByAnyName(neighbour.name);
        names << (player && !names.contains(player->name) ? player->name : QString());
    }
    return names;
}

void Together::addPerson(const QString& name) {
    if (neighbours_.size() + 1 < net::mostPeopleAtAComputer)
        neighbours_.append({name, boosterChoice().standard});
    sendEntry();
}

void Together::removePerson(qsizetype person) {
    if (person > 0 && person <= neighbours_.size())
        neighbours_.removeAt(person - 1);
    sendEntry();
}

void Together::chooseBooster(qsizetype person, const QString& booster) {
    if (person == 0)
        services_.settings.choose(boosterChoice(), booster);
    else if (person <= neighbours_.size())
        neighbours_[person - 1].booster = booster;
    sendEntry();
}

void Together::setWatching(bool watches) {
    watches_ = watches;
    sendEntry();
}

Choice Together::boosterChoice() const {
    for (const GameInfo* game : services_.catalogue.games())
        if (!game->together.booster.options.isEmpty())
            return game->together.booster;
    return {};
}

net::Entry Together::entry() const {
    net::Entry entry{.onlyWatches = watches_};
    const QStringList names = ownNames();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString booster = index == 0 ? services_.settings.valueOf(boosterChoice())
                                           : neighbours_[index - 1].booster;
        net::Person& person = entry.people.emplace_back();
        person.name = tr("Guest").toStdString();
        person.booster = booster.toStdString();
        if (const Player* player = services_.roster.find(names[index])) {
            person.name = shownName(player->name.toStdString()).toStdString();
            person.look = outfitWordsOf(*player).toStdString();
            person.avatar = avatarWordOf(*player).toStdString();
        }
    }
    return entry;
}

void Together::sendEntry() {
    if (party_)
        party_->guest().setEntry(entry());
}

void Together::chooseGame(const QString& game) {
    net::Guest& guest = party_->guest();
    plans_[guest.plan().game] = guest.plan();
    guest.setPlan(planFor(game));
    party_->advance();
}

bool Together::chooseBoard(const AnyBoard& board) {
    MatchPlan plan = withBoard(party_->guest().plan(), board);
    if (board == game()->together.ownBoard)
        plan.boards.clear();
    if (!isPlayable(plan))
        return false;
    party_->guest().setPlan(plan);
    party_->advance();
    return true;
}

void Together::play() {
    party_->guest().request({net::Request::Type::Play});
}

bool Together::canPlay() const {
    const net::Guest& guest = party_->guest();
    const net::Lobby& lobby = guest.lobby();
    const auto self = std::ranges::find(lobby.members, guest.self(), &net::Member::id);
    if (guest.state() != net::Guest::State::Inside || lobby.isPlaying ||
        self == lobby.members.end())
        return false;
    if (guest.leads() && lobby.quorum == 0)
        return std::ranges::any_of(lobby.members, &net::Member::seats);
    return self->seats > 0 && !self->isReady;
}

QString Together::waitingWords() const {
    const net::Guest& guest = party_->guest();
    const net::Lobby& lobby = guest.lobby();
    if (lobby.quorum > 0) {
        const int ready = std::accumulate(lobby.members.begin(), lobby.members.end(), 0,
                                          [](int sum, const net::Member& member) {
                                              return sum + (member.isReady ? member.seats : 0);
                                          });
        return tr("Waiting for %n more player(s).", nullptr, lobby.quorum - ready);
    }
    return guest.leads() ? QString() : tr("%1 starts the game.").arg(nameOf(lobby.leader));
}

} // namespace serpentine
