#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/net/network.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace serpentine {

class Button;
class MessageView;

/// Host a game, join one that was found on the local network, or paste an invite. It searches only
/// while it shows.
class NearbyPage : public QWidget {
    Q_OBJECT

public:
    NearbyPage(const Catalogue& catalogue, Network& network);

Q_SIGNALS:
    void hostChosen(const QString& game);
    void gameChosen(const serpentine::Invite& invite);
    void pasteChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void look();
    void showGames(const QList<FoundGame>& games);

    const Catalogue& catalogue_;
    Network& network_;
    std::unique_ptr<Finder> finder_;
    QTimer timer_;
    QList<FoundGame> games_;
    MessageView* searching_;
    QScrollArea* list_;
    QBoxLayout* rows_;
    /// By the host's fingerprint, so that a button stays while its words change.
    std::map<std::string, Button*> buttons_;
};

} // namespace serpentine
