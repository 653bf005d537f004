declare const BUILD: { page: string; files: { path: string; hash: string }[] };
