#pragma once

#include "editor/document/property.h"

#include <QWidget>

#include <vector>

class QFormLayout;
class QPushButton;

namespace serpentine {

class Document;

/// A form for the board's settings. Each change is an undo step; typing in one field is one step.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertyPanel(Document& document);

Q_SIGNALS:
    void resizeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        Property property;
        QWidget* editor = nullptr;
    };

    void rebuild();
    void refresh();
    void change(int row, const QVariant& value);

    Document& document_;
    QFormLayout* form_;
    QPushButton* size_ = nullptr;
    std::vector<Row> rows_;
    /// The field being edited, which `refresh` leaves as typed.
    const QWidget* changing_ = nullptr;
};

} // namespace serpentine
