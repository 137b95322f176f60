#pragma once

#include <QWidget>

namespace serpentine {

/// Any content on a panel, with a Back button and a title on its top edge.
class TitledPage : public QWidget {
    Q_OBJECT

public:
    /// The `corner` is a button for the other end of that edge.
    TitledPage(const QString& title, QWidget* content, QWidget* corner = nullptr);

Q_SIGNALS:
    void backRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* back_;
    QWidget* title_;
    QWidget* panel_;
    QWidget* corner_;
};

} // namespace serpentine
