#include "app/games/snake/steering/snake_controls.h"

#include "core/session/driver.h"
#include "core/session/snake/snake_session.h"
#include "resources/files/words/prose.h"

namespace serpentine {

QList<Offer> SnakeControls::offers() const {
    using enum Intent::Type;
    if (stage_.context().remote)
        return {};
    const int pace = stage_.context().driver->pace();
    if (session_.playsItself())
        return {{Faster, tr("Faster"), pace < Driver::fastestPace},
                {Slower, tr("Slower"), pace > 1}};
    if (session_.isMatch() && session_.contest() == snake::Contest::LastAlive)
        return {{Faster, tr("Fast-Forward"), session_.isLeftToBots() && pace == 1},
                {Skip, tr("Skip"), session_.isLeftToBots()}};
    //: A button that ends the game now.
    if (session_.arena().variants.has(snake::Variant::Peaceful))
        return {{Finish, tr("Finish"), session_.mayBeEnded()}};
    return {};
}

void SnakeControls::handleIntent(const Intent& intent) {
    using enum Intent::Type;
    // A lone player can use any set of keys and any pad.
    const QList<int>& own = stage_.ownSeats();
    const int seat = own.value(own.size() == 1 ? 0 : intent.player, -1);
    if (session_.isLeftToBots() && stage_.context().driver)
        stage_.context().driver->setPace(paceAfter(intent));
    else if (intent.type == Finish && session_.mayBeEnded())
        stage_.finish(intent);
    else if (intent.type == Move && !intent.repeated)
        stage_.act(snake::turnAction(seat, intent.direction).name, seat);
    else if (intent.type == Confirm && !intent.repeated)
        stage_.act(goAction, seat);
}

int SnakeControls::paceAfter(const Intent& intent) const {
    using enum Intent::Type;
    constexpr int fastForward = 4;
    const int pace = stage_.context().driver->pace();
    if (session_.playsItself())
        return intent.type == Faster ? pace * 2 : intent.type == Slower ? pace / 2 : pace;
    if (intent.type == Skip || (intent.type == Confirm && !intent.repeated))
        return Driver::fastestPace;
    return intent.type == Faster ? std::max(pace, fastForward) : pace;
}

bool SnakeControls::wantsArrows() const {
    return !stage_.ownSeats().isEmpty();
}

int SnakeControls::steeringPlayers() const {
    return session_.playsItself()
               ? 0
               : std::max(static_cast<int>(stage_.ownSeats().size()), Controls::steeringPlayers());
}

QString SnakeControls::prompt(const QStringList& names) const {
    if (!stage_.isInteractive() || session_.playsItself())
        return {};
    const Settings& settings = stage_.context().settings;
    const PadLabels& pad = settings.padLabels();
    //: The key.
    const QString button = pad.isEmpty() ? tr("Space") : pad[PadButton::A];
    const bool isRemote = stage_.context().remote.has_value();
    if (isRemote && names.isEmpty())
        return tr("You are watching.");
    if (session_.isLeftToBots() && !isRemote)
        return tr("Only bots are left. Press %1 to skip to the end of the round.").arg(button);
    if (session_.phase() != Session::Phase::Ready)
        return {};
    const KeyBindings keys = settings.keys();
    if (!session_.isMatch())
        return !pad.isEmpty()            ? tr("Steer with the D-pad or the stick to start")
               : settings.hasSeenTouch() ? tr("Swipe, tap or hold to start")
                                         : tr("To start, click or press  %1  or  %2")
                                               .arg(keys.summary(0), keys.summary(1));
    if (isRemote && names.size() == 1)
        return !pad.isEmpty()            ? tr("Steer with the D-pad or the stick")
               : settings.hasSeenTouch() ? tr("Swipe, tap or hold to steer")
                                         //: %1 is four keys.
                                         : tr("Steer with the mouse or  %1").arg(keys.summary(0));
    QStringList parts;
    for (int person = 0; person < names.size(); ++person)
        parts << Prose::labelled(
            names[person], pad.isEmpty()
                               ? keys.summary(person)
                               //: The game pad with this number, or the keys %2.
                               : tr("pad %L1 or %2").arg(person + 1).arg(keys.summary(person)));
    QString whoSteersHow = parts.join(u"   ·   ");
    // Later rounds start by themselves, as all do with other computers.
    if (session_.round() > 1 || isRemote)
        return whoSteersHow;
    const QString start =
        settings.hasSeenTouch() ? tr("Tap or press %1 to start") : tr("Click or press %1 to start");
    return whoSteersHow + '\n' + start.arg(button);
}

} // namespace serpentine
