#pragma once

#include "app/game/catalogue/mode_card.h"
#include "app/game/current/unfinished_games.h"
#include "app/screens/home/summary_reader.h"

namespace serpentine {

class Button;

/// All the modes of one game, each with how far the player has come.
class ModesPage : public QWidget {
    Q_OBJECT

public:
    ModesPage(const GameInfo& game, const SummaryReader::Sources& sources,
              const UnfinishedGames& unfinished);

Q_SIGNALS:
    void modeChosen(const QString& mode);
    void continueChosen(const serpentine::GameMeta& meta);

private:
    void showProgress();
    ModeCard::Figure figureOf(const ModeInfo& mode) const;
    void offerUnfinished();

    const GameInfo& game_;
    SummaryReader::Sources sources_;
    const UnfinishedGames& unfinished_;
    SummaryReader* reader_;
    QList<ModeCard*> cards_;
    Button* continue_;
    QList<GameMeta> offered_;
};

} // namespace serpentine
