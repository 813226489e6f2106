// What is used of the script that Emscripten writes beside the WebAssembly.

export interface Status {
    ino: number;
    mode: number;
    size: number;
    mtime: Date;
}

export interface Files {
    mkdirTree(folder: string): void;
    readdir(folder: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    stat(path: string): Status;
    isDir(mode: number): boolean;
    analyzePath(path: string): { exists: boolean };
}

export interface Engine {
    FS: Files;
    ENV: Record<string, string>;
    HEAPU8: Uint8Array<ArrayBuffer>;
    stackSave(): number;
    stackRestore(pointer: number): void;
}

export default function startEngine(options: {
    preRun: ((engine: Engine) => void)[];
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
