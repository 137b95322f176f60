#pragma once

#include "app/settings/settings.h"
#include "core/session/ranking.h"
#include "core/session/snake/snake_setup.h"

#include <QWidget>

class QLabel;

namespace serpentine {

/// Who plays in Versus, and with which keys.
class LineupForm : public QWidget {
    Q_OBJECT

public:
    explicit LineupForm(Settings& settings);

    /// The chosen line-up, with as many bots added or dropped as makes two to six snakes.
    static snake::Lineup lineupIn(const Settings& settings);
    /// One of snake::contestNames.
    static std::string contestIn(const Settings& settings);
    /// Nothing for a ranking without a line-up.
    static QStringList describe(const Ranking& ranking);

private:
    static Choice contestChoice();
    static Choice peopleChoice();
    static Choice botsChoice();
    static Choice strengthChoice();
    static Choice roundsChoice();

    void refresh();

    Settings& settings_;
    QLabel* keys_;
};

} // namespace serpentine
