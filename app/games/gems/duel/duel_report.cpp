#include "app/games/gems/duel/duel_report.h"

#include "app/game/stage/goal_icon.h"
#include "app/games/gems/duel/duel_faces.h"
#include "app/games/gems/gems_report.h"
#include "core/session/gems/gems_session.h"
#include "resources/art/gems/booster_art.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"

namespace serpentine {

using gems::Duel;

DuelReport::DuelReport(const gems::GemsSession& session, const ShownStats& shown,
                       const StageContext& context)
    : session_(session), shown_(shown), ownSeats_(context.ownSeatsIn(session)),
      isReplay_(!context.isInteractive()) {
    for (int seat = 0; seat < Duel::sides; ++seat) {
        Side& side = sides_.at(seat);
        side.name = nameAt(session, context.names, seat);
        if (const gems::DuelBot* bot = session.duelSetup()->botIn(seat))
            side.rival = Rival::of(*bot);
        else if (context.remote)
            side.avatar = avatarAt(context.looks, seat);
        else
            side.avatar =
                faceOf(context.settings.roster().findByAnyName(context.names.value(seat)), seat);
    }
}

QString DuelReport::nameAt(const gems::GemsSession& session, const QStringList& names, int seat) {
    if (const gems::DuelBot* bot = session.duelSetup()->botIn(seat))
        return Rival::of(*bot).name;
    if (!names.value(seat).isEmpty())
        return names[seat];
    return seat == 0 ? tr("Player") : tr("Guest");
}

void DuelReport::setTheme(const Theme& theme, const QPixmap& chargeIcon) {
    theme_ = theme;
    chargeIcon_ = chargeIcon;
    faces_.clear();
    for (int seat = 0; seat < Duel::sides; ++seat)
        sides_.at(seat).booster = goalIconOf(boosterPicture(shownDuel().side(seat).booster), theme);
}

FaceMood DuelReport::moodOf(int seat) const {
    constexpr int clearLead = 25;
    const Duel& duel = shownDuel();
    if (!isShownOver() && duel.mover() == seat)
        return FaceMood::Thinking;
    const int lead = duel.side(seat).points - duel.side(Duel::rivalOf(seat)).points;
    if (std::abs(lead) < (isShownOver() ? 1 : clearLead))
        return FaceMood::Calm;
    return lead > 0 ? FaceMood::Glad : FaceMood::Sad;
}

QPixmap DuelReport::face(int seat) const {
    const Side& side = sides_.at(seat);
    const FaceMood mood = side.rival ? moodOf(seat) : FaceMood::Calm;
    QPixmap& face = faces_[{seat, mood}];
    if (face.isNull())
        face = goalIconOf(side.rival ? side.rival->face(mood) : side.avatar, theme_);
    return face;
}

Contender DuelReport::contender(int seat) const {
    const Duel::Side own = shown_.duelSide(seat);
    const bool isUp = isShownOver() ? shownDuel().leader() == seat : shownDuel().mover() == seat;
    Contender side{.name = sides_.at(seat).name,
                   .face = face(seat),
                   .points = own.points,
                   .isUp = isUp,
                   .movesLeft = isUp && !isShownOver() ? shown_.movesLeftInTurn() : 0,
                   .booster = sides_.at(seat).booster,
                   .charge = own.charge,
                   .fullCharge = own.fullCharge,
                   .chargeIcon = chargeIcon_,
                   .id = chargeIdOf(seat)};
    QStringList spoken{tr("%1 has %Ln point(s).", nullptr, own.points).arg(side.name)};
    if (side.movesLeft > 0)
        spoken << tr("%n move(s) left.", nullptr, side.movesLeft);
    //: %1 is a booster, which blue gems charge.
    if (!isShownOver())
        spoken << tr("%1: %L2 of %L3 blue gems.")
                      .arg(nameOf(own.booster))
                      .arg(own.charge)
                      .arg(own.fullCharge);
    side.spoken = Prose::paragraph(spoken);
    return side;
}

Status DuelReport::status() const {
    using namespace std::chrono;
    const gems::Rules::Duel& rules = session_.rules().duel;
    Status status{.note = note(), .contenders = {contender(0), contender(1)}};
    if (session_.duelSetup()->hasClock) {
        const bool runs = session_.game().duel()->turnsPlayed() == shownDuel().turnsPlayed();
        const milliseconds left =
            (runs ? session_.turnTimeLeft() : std::nullopt).value_or(rules.turnTime);
        const auto whole = ceil<seconds>(left);
        status.readouts << Readout{.look = Readout::Look::Bar,
                                   .label = tr("Time"),
                                   .value =
                                       GemsReport::secondsText(static_cast<int>(whole.count())),
                                   .share = duration<qreal>(whole) / rules.turnTime,
                                   .urgent = left <= GemsReport::hurryTime};
    }
    status.readouts << Readout{
        .label = tr("Round"), .value = tr("%L1 of %L2").arg(shownDuel().round()).arg(rules.rounds)};
    return status;
}

QString DuelReport::note() const {
    constexpr int roundsOfATip = 2;
    const Duel& duel = shownDuel();
    if (isShownOver() || isReplay_)
        return {};
    // A bot shows that it is at work. Someone at another computer does not.
    if (const Side& side = sides_.at(duel.mover()); !ownSeats_.contains(duel.mover()))
        return side.rival ? QString() : tr("%1's turn").arg(side.name);
    if (duel.canBoost() && session_.game().duel()->canBoost())
        return tr("Your booster is ready! It costs no move.");
    const int behind =
        duel.side(Duel::rivalOf(duel.mover())).points - shown_.duelSide(duel.mover()).points;
    if (duel.round() == session_.rules().duel.rounds)
        return behind >= 0
                   ? tr("Your last turn! You need %Ln more point(s) to lead.", nullptr, behind + 1)
                   : tr("Your last turn, and you are in the lead!");
    if (duel.round() <= roundsOfATip)
        return tr("A line of four wins an extra move. Blue gems charge your booster.");
    return isYou(duel.mover()) && !sides_.back().rival ? tr("Your turn!") : QString();
}

QString DuelReport::turnCall() const {
    const Duel& duel = shownDuel();
    const QString whose =
        isYou(duel.mover()) ? tr("Your turn!") : tr("%1's turn").arg(sides_.at(duel.mover()).name);
    const bool beginsLastRound =
        duel.round() == session_.rules().duel.rounds && duel.mover() == duel.starter();
    return beginsLastRound ? tr("Last round!") + '\n' + whose : whose;
}

QString DuelReport::describe(const gems::Turn& turn, int seat) const {
    const Duel& duel = *session_.game().duel();
    const QString& name = sides_.at(seat).name;
    QStringList news;
    if (turn.boost)
        news << tr("%1 used a booster: %2.").arg(name, nameOf(turn.boost->booster));
    //: %1 is a player; %2 and %3 are squares, such as b3.
    else if (turn.move && !isYou(seat))
        news << tr("%1 swapped %2 with %3.")
                    .arg(name, QString::fromStdString(cellName(turn.move->from)),
                         QString::fromStdString(cellName(turn.move->to)));
    for (int side = 0; side < Duel::sides; ++side)
        news << tr("%1 has %Ln point(s).", nullptr, duel.side(side).points)
                    .arg(sides_.at(side).name);
    if (duel.mover() == seat && !session_.isOver())
        news << tr("%n move(s) left.", nullptr, duel.movesLeft());
    if (turn.reshuffled)
        news << tr("The gems have been mixed.");
    return Prose::paragraph(news);
}

Conclusion DuelReport::conclusion() const {
    const Duel& duel = *session_.game().duel();
    Conclusion conclusion{.headline = tr("A draw"), .contenders = {contender(0), contender(1)}};
    if (const auto winner = duel.leader())
        conclusion.headline =
            isYou(*winner) ? tr("You win!") : tr("%1 wins!").arg(sides_.at(*winner).name);
    if (!duel.isOver())
        conclusion.detail = tr("No move was left on this board.");
    return conclusion;
}

} // namespace serpentine
