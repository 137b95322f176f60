#pragma once

#include <QWidget>

class QLabel;

namespace serpentine {

/// A Back button and a title above any content.
class TitledPage : public QWidget {
    Q_OBJECT

public:
    TitledPage(const QString& title, QWidget* content);

Q_SIGNALS:
    void backRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* title_;
};

} // namespace serpentine
