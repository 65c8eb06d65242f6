export function propertiesOf(saved: any): Record<string, any>;
export function classAndPropertiesOf(...sources: any[]): {
    class: string;
    properties: Record<string, any>;
};
