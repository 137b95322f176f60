#pragma once

#include "app/settings/settings.h"
#include "core/session/snake/snake_setup.h"

#include <QWidget>

class QComboBox;

namespace serpentine {

class KeyCluster;
class PictureBox;

/// Who plays in Versus, and with which keys.
class LineupForm : public QWidget {
    Q_OBJECT

public:
    explicit LineupForm(Settings& settings);

    /// The chosen line-up, with as many bots added or dropped as makes two to six snakes.
    static snake::Lineup lineupIn(const Settings& settings);
    /// Who has the second seat and those after it; a guest's name is empty. The first seat is the
    /// current player's, and nobody has two.
    static QStringList partnersIn(Settings& settings);
    /// Returns the chosen way of winning a round.
    static snake::Contest contestIn(const Settings& settings);

    static Choice contestChoice();
    static Choice peopleChoice();
    static Choice botsChoice();
    static Choice strengthChoice();
    static Choice roundsChoice();

private:
    void refresh();
    void fillSeat(int seat, const QString& name);
    void chooseSeat(int seat, const QString& name);

    Settings& settings_;
    QWidgetList places_;
    QList<QComboBox*> seats_;
    QList<PictureBox*> faces_;
    QList<KeyCluster*> keys_;
};

} // namespace serpentine
