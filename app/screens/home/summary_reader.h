#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/platform/seed_source.h"
#include "app/screens/home/player_summary.h"

#include <QTimer>

namespace serpentine {

class StoreKeeper;

/// Keeps the current player's summary up to date while a page shows. The page shows at once, and
/// what it needs from the history follows.
class SummaryReader : public QObject {
    Q_OBJECT

public:
    struct Sources {
        const Catalogue& catalogue;
        Settings& settings;
        StoreKeeper& scores;
        SeedSource& seeds;
    };

    SummaryReader(const Sources& sources, QWidget& page);

    const PlayerSummary& summary() const { return summary_; }

Q_SIGNALS:
    /// The summary, the player or the day may have changed.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void askHistory();

    Sources sources_;
    QWidget& page_;
    PlayerSummary summary_;
    QString owner_;
    QTimer midnight_{this};
    bool painted_ = false;
    bool asking_ = false;
    bool askAgain_ = false;
};

} // namespace serpentine
