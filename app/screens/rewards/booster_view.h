#pragma once

#include "app/data/players/player.h"
#include "core/gems/rules/booster.h"

#include <QWidget>

namespace serpentine {

/// How many of a booster the player holds, and when the next one comes.
class BoosterView : public QWidget {
    Q_OBJECT

public:
    BoosterView(gems::Booster booster, QWidget* parent);

    void showFor(const Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    gems::Booster booster_;
    int held_ = 0;
    QString next_;
};

} // namespace serpentine
