#pragma once

#include "app/screens/scores/history_sources.h"

#include <QDialog>

namespace serpentine {

class EndPictures;

/// All about one stored game, and what can be done with it. It closes with the choice as its
/// result.
class GameDialog : public QDialog {
    Q_OBJECT

public:
    enum Choice { Close = Rejected, Watch, Beat, Share, TopScores, Delete };

    /// The game must have its recording, if the store has one.
    GameDialog(const GameRecord& game, const HistorySources& sources, EndPictures& pictures,
               bool leadsToTopScores, QWidget& page);

private:
    QLayout* factsOf(const GameRecord& game, const HistorySources& sources) const;
    static QString placeOf(const GameRecord& game, StoreKeeper& keeper);
};

} // namespace serpentine
