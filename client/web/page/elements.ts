// Finding and making the page's elements. Text only ever goes in as text, so no name or message can be markup.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`index.html has no ${kind.name} called ${id}`);
    }
    return found;
}

export function onClick(id: string, action: () => void): void {
    element(id, HTMLButtonElement).addEventListener("click", action);
}

export function setText(id: string, text: string): void {
    element(id, HTMLElement).textContent = text;
}

export function makeButton(label: string, action: () => void): HTMLButtonElement {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = label;
    button.addEventListener("click", action);
    return button;
}

/** Replaces what `parent` holds. If one of its buttons had the focus, the button that takes its place gets it. */
export function refill(parent: HTMLElement, children: HTMLElement[]): void {
    const place = Array.from<Element | null>(parent.querySelectorAll("button")).indexOf(document.activeElement);
    parent.replaceChildren(...children);
    parent.querySelectorAll("button")[place]?.focus();
}
