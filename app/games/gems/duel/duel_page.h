#pragma once

#include "app/games/gems/duel/duel_choices.h"

#include <QWidget>

class QComboBox;

namespace serpentine {

class Button;
class ChoiceTile;

/// The ladder of bots, and the two sides of the next duel.
class DuelPage : public QWidget {
    Q_OBJECT

public:
    explicit DuelPage(Settings& settings);

    void chooseFriend(const QString& handle);

Q_SIGNALS:
    void playChosen();
    void ownBoardsChosen();
    void newFriendRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addRivals();
    void addBoosters(int seat);
    void addFriends();
    void listFriends();
    void refresh();
    QRectF at(qreal x, qreal y, qreal width, qreal height) const;
    void paintSide(QPainter& painter, int seat, const gems::DuelSetup& duel) const;

    Settings& settings_;
    DuelChoices choices_;
    ChoiceTile* friend_ = nullptr;
    QList<ChoiceTile*> ladder_;
    std::array<QList<ChoiceTile*>, gems::Duel::sides> boosters_;
    QComboBox* friends_ = nullptr;
    Button* clock_;
    Button* play_;
    Button* ownBoards_;
};

} // namespace serpentine
