#pragma once

#include "app/game/loop/game_runner.h"

#include <QEvent>
#include <QPointer>
#include <QWidget>

class QKeyEvent;

namespace serpentine {

class GameLoop;

/// Keeps input that was meant for one screen from acting on the next: the second half of a double
/// click, a key that is still held, the Esc that closes a list, a menu's letter, and the last
/// clicks of a game.
class InputGuard : public QObject {
    Q_OBJECT

public:
    explicit InputGuard(GameLoop& loop);

    /// Call it when a new screen appears. It also ends any hold.
    void screenChanged();
    /// Drops clicks and plain keys until the player stops. Use it when a screen appears unasked.
    void hold();
    bool isHolding() const { return holding_; }
    /// Notes an input, which prolongs any hold, and returns whether to drop it.
    bool holdsBack();

Q_SIGNALS:
    void holdingChanged(bool holding);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool drops(const QObject* receiver, const QEvent& event);
    bool dropsClick(QEvent::Type type);
    bool dropsKey(const QKeyEvent& key);
    void pass(Microseconds elapsed);
    void setHolding(bool holding);

    GameLoop& loop_;
    Microseconds untilRelease_{};
    QPointer<QWidget> focusAtPress_;
    bool holding_ = false;
    bool clickedOnThisScreen_ = false;
};

} // namespace serpentine
